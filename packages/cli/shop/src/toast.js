const SHOWN_MS = 2000;

export function showToast(text) {
  const toast = document.createElement('div');
  toast.className = 'toast';
  toast.role = 'status';
  toast.textContent = text;
  document.querySelector('.toast')?.remove();
  document.body.append(toast);
  setTimeout(() => toast.remove(), SHOWN_MS);
}
