import { reactive } from 'vue';

export const store = reactive({ expenses: [], people: [], rates: {}, nextId: 100 });

export async function load() {
  const data = await (await fetch('/api/data')).json();
  store.people = data.people;
  store.rates = data.rates;
  store.expenses = data.expenses.map(fromServer);
}

function fromServer(row) {
  return {
    id: row.id,
    label: row.label,
    amount: Number(row.amount),
    currency: row.currency,
    payer: row.payer,
  };
}

export function addExpense(label, amount, payer) {
  store.nextId += 1;
  store.expenses.push({ id: store.nextId, label: label.trim(), amount, currency: 'EUR', payer });
}

export function duplicate(expense) {
  store.nextId += 1;
  store.expenses.push({
    id: store.nextId,
    label: `${expense.label} again`,
    amount: expense.amount,
    currency: expense.currency,
    payer: expense.payer,
  });
}

export function remove(id) {
  const index = store.expenses.findIndex((expense) => expense.id === id);
  if (index < 0) return;
  store.expenses.splice(index, 1);
}
