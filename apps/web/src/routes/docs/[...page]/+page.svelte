<h1>Docs</h1>
