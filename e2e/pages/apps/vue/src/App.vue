<script setup>
import { computed, ref } from 'vue';
import Balances from './Balances.vue';
import ExpenseForm from './ExpenseForm.vue';
import ExpenseRow from './ExpenseRow.vue';
import { addExpense, load, store } from './store.js';
import { euros, totalOf } from './sums.js';

const PAGE = 4;
const search = ref('');
const page = ref(0);
const found = computed(() => store.expenses.filter(fits));
const shown = computed(() => found.value.slice(page.value * PAGE, (page.value + 1) * PAGE));
const total = computed(() => totalOf(found.value, store.rates));

function fits(expense) {
  return search.value === '' || expense.label.toLowerCase().includes(search.value.toLowerCase());
}

function turn() {
  const pages = Math.ceil(found.value.length / PAGE);
  page.value = (page.value + 1) % pages;
}

load();
</script>

<template>
  <input v-model="search" aria-label="Search" />
  <ul id="expenses">
    <ExpenseRow v-for="expense in shown" :key="expense.id" :expense="expense" />
  </ul>
  <button type="button" @click="turn">Next page</button>
  <p id="total">Spent: {{ euros(total) }}</p>
  <ExpenseForm @save="addExpense" />
  <Balances />
</template>
