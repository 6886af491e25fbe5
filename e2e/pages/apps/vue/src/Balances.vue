<script>
import { store } from './store.js';
import { balanceOf, balanceText } from './sums.js';

export default {
  name: 'BalanceList',
  computed: {
    rows() {
      return store.people.map((person) => ({
        name: person.toUpperCase(),
        balance: balanceOf(person, store.expenses, store.people, store.rates),
      }));
    },
  },
  methods: { balanceText },
};
</script>

<template>
  <ul id="balances">
    <li v-for="row in rows" :key="row.name">{{ row.name }} {{ balanceText(row.balance) }}</li>
  </ul>
</template>
