export function Legend() {
  return (
    <p class="legend" aria-hidden="true">
      <span data-dot="expected">expected</span>
      <span data-dot="got">yours</span>
      <span data-dot="off">yours, where it differs</span>
    </p>
  );
}
