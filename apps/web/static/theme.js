// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage['parlour:setting:theme']).data;
} catch {
  // No choice is stored, or storage is blocked: the system's theme applies.
}
