export function inEuros(expense, rates) {
  if (expense.currency === 'EUR') return expense.amount;
  return expense.amount / rates[expense.currency];
}

export function totalOf(expenses, rates) {
  let total = 0;
  for (const expense of expenses) total += inEuros(expense, rates);
  return total;
}

export function balanceOf(person, expenses, people, rates) {
  const paid = totalOf(
    expenses.filter((expense) => expense.payer === person),
    rates,
  );
  return paid - totalOf(expenses, rates) / people.length;
}

export function euros(amount) {
  return `${Math.round(amount * 100) / 100} €`;
}

export function balanceText(balance) {
  if (Math.abs(balance) < 1) return 'is even';
  return balance > 0 ? `gets ${euros(balance)}` : `owes ${euros(-balance)}`;
}
