import { useState } from 'react';
import { createRoot } from 'react-dom/client';

/** Every field is controlled, so a value that React did not hear of is put back at the next render. */
function SignUp() {
  const [form, setForm] = useState({ terms: false });
  const set = (name, value) => setForm((before) => ({ ...before, [name]: value }));
  const bind = (name) => ({
    name,
    value: form[name] ?? '',
    onChange: ({ target }) => set(name, target.value),
  });
  return (
    <form>
      <input aria-label="First name" {...bind('first')} />
      <input aria-label="Email" type="email" {...bind('email')} />
      <input aria-label="Password" type="password" {...bind('password')} />
      <input aria-label="Date of birth" type="date" {...bind('born')} />
      <input aria-label="Guests" type="number" min="4" {...bind('guests')} />
      <input aria-label="PIN of the door" pattern="\d{4}" {...bind('door')} />
      <input aria-label="Account" disabled {...bind('account')} />
      <select aria-label="Plan" {...bind('plan')}>
        <option value="">Choose</option>
        <option value="free">Free</option>
        <option value="pro">Pro</option>
      </select>
      <input
        aria-label="Terms"
        type="checkbox"
        required
        checked={form.terms}
        onChange={({ target }) => set('terms', target.checked)}
      />
      <p id="log">{[form.first, form.email, form.born, form.guests, form.plan, form.terms].join('|')}</p>
    </form>
  );
}

createRoot(document.getElementById('root')).render(<SignUp />);
