<p>
  Drag the pieces together. True neighbours join wherever they meet and then move as one, and a
  piece in its right place locks into the frame. Unfinished puzzles wait on your shelf.
</p>
<ul>
  <li>Drag the table to look around. Scroll or pinch to zoom.</li>
  <li>With rotation on, tap or right-click a piece to turn it.</li>
  <li><b>Preview</b> shows the picture, and <b>Ghost</b> lays it faintly in the frame.</li>
  <li><b>Edges</b> hides the loose inner pieces until the border is complete.</li>
  <li><b>Select</b>, or holding <kbd>Shift</kbd>, picks several pieces to move together.</li>
  <li>
    <b>Gather</b> tidies the selected pieces into a block, or else all of them around the frame.
  </li>
</ul>
<h3>The classic board</h3>
<p>
  Drop each piece on its own place. It locks with a green border. Pieces do not join each other.
</p>
<h3>By keyboard</h3>
<ul>
  <li>Arrow keys, <kbd>N</kbd> and <kbd>P</kbd> choose a piece, and <kbd>S</kbd> selects it.</li>
  <li>
    <kbd>Enter</kbd> or <kbd>Space</kbd> picks it up and puts it down. <kbd>Esc</kbd> puts it back.
  </li>
  <li>
    While you hold it, arrow keys move it one place, or a little with <kbd>Shift</kbd>.
    <kbd>Home</kbd>
    or
    <kbd>F</kbd> takes it to the frame, and <kbd>R</kbd> turns it.
  </li>
  <li>
    <kbd>+</kbd>, <kbd>-</kbd> and <kbd>0</kbd> zoom, <kbd>Shift</kbd> with an arrow pans, and
    <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
  </li>
</ul>
