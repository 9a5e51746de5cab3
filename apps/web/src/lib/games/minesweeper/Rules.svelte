<p>
  Reveal every cell that has no mine. A number counts the mines in the eight cells around it. Your
  first cell and its neighbours are always clear.
</p>
<h3>Controls</h3>
<ul>
  <li>
    <strong>Reveal:</strong> click or tap, or move with the arrow keys and press <kbd>Enter</kbd>.
  </li>
  <li>
    <strong>Flag:</strong> right-click, hold a finger on the cell, or press <kbd>F</kbd>. With the
    Flag tool on, a tap flags and a hold reveals.
  </li>
  <li>
    <strong>Chord:</strong> press a number that has as many flags around it, and its other neighbours
    open. The middle button, or both, do the same. A wrong flag loses.
  </li>
  <li>
    <kbd>H</kbd> gives a hint, <kbd>O</kbd> shows the odds, <kbd>Z</kbd> zooms and <kbd>R</kbd> restarts.
  </li>
</ul>
<h3>Getting better</h3>
<p>
  A hint lights up the numbers that prove a cell safe. It does not trust your flags, so its earlier
  steps prove the mines that it needs. The odds are exact. On a no-guess board, some cell is always
  provably safe.
</p>
<p>
  3BV is the fewest clicks that clear a board without chording. Efficiency is 3BV divided by your
  clicks. A game with a hint, the odds, an undo or a replayed board counts as assisted, and its
  times are kept apart.
</p>
