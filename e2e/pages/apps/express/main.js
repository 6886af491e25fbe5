for (const button of document.querySelectorAll('button'))
  button.addEventListener('click', async () => {
    const response = await fetch(button.dataset.path);
    document.querySelector('output').textContent = response.ok ? await response.text() : 'Please try later';
  });
