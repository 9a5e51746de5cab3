<p>Each round shows the meaning of a word that hardly anyone knows.</p>
<ol>
  <li><strong>Lie.</strong> Make up a word that could pass for the real one.</li>
  <li><strong>Choose.</strong> The lies are shuffled in with the truth. Pick the truth.</li>
  <li>
    <strong>Score.</strong> Finding the truth earns 10 points, and each player who falls for your lie
    earns you 5.
  </li>
</ol>
<h3>Party rules</h3>
<ul>
  <li>2 to 60 players join with a name. Late arrivals play from the next round.</li>
  <li>A lie that is the truth, or nearly, is refused. Out of ideas? Press “Lie for me”.</li>
  <li>Equal lies merge and share their points, and you are never offered your own.</li>
  <li>Small games get a few lies from the house. Above 12 players, each sees seven lies.</li>
  <li>If your phone locks or the page reloads, you come back to the same seat.</li>
</ul>
<h3>Classic rules</h3>
<p>
  Players log in, there are no timers, every suggestion is shown just as it was typed, and scores
  run on from game to game. Programs that speak the FoilMaker protocol can join the same game.
</p>
<h3>For teachers</h3>
<p>
  Preside instead of playing: bring your own deck, read it in private, strike a rude lie before the
  class sees it, and download the results. Put “Open a big screen” on the projector, since your own
  screen shows who wrote what.
</p>
