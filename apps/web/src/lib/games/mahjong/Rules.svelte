<p>Clear the board by picking pairs of matching tiles that are both free.</p>
<ul>
  <li>
    A tile is <strong>free</strong> when nothing lies on it and its left or right side is open.
  </li>
  <li>Equal faces match. So do any two flowers, and any two seasons.</li>
  <li>
    Every deal can be won, unless you ask for a purely random one. A wrong pair can still lose it.
  </li>
</ul>
<h3>Help</h3>
<ul>
  <li>
    The sign under the board says whether the game can still be won, and takes you back if not.
  </li>
  <li><strong>Hint</strong> shows a pair that keeps the game winnable.</li>
  <li><strong>Shuffle</strong> rearranges what is left so that it can be won.</li>
  <li>Games with such help have their own best times. Undo and redo are free.</li>
</ul>
<h3>Keyboard</h3>
<ul>
  <li>The arrow keys, <kbd>Home</kbd> and <kbd>End</kbd> move among the free tiles.</li>
  <li><kbd>Enter</kbd> or <kbd>Space</kbd> picks a tile, and <kbd>Esc</kbd> puts it down.</li>
  <li>
    <kbd>N</kbd> new game, <kbd>U</kbd> undo, <kbd>R</kbd> redo, <kbd>H</kbd> hint, <kbd>S</kbd> shuffle.
  </li>
</ul>
