const PACKING = 4;

export function showPostage(form) {
  const total = PACKING + form.elements.zone.value;
  document.querySelector('#postage').textContent = `€${total}`;
}
