<script setup>
import { computed } from 'vue';
import { duplicate, remove, store } from './store.js';
import { euros, inEuros, totalOf } from './sums.js';

const props = defineProps(['expense']);
const share = computed(() => {
  const all = totalOf(store.expenses, store.rates);
  return Math.round((inEuros(props.expense, store.rates) / all) * 100);
});
</script>

<template>
  <li>
    <b>{{ expense.label }}</b> <span>{{ euros(inEuros(expense, store.rates)) }}</span> <i>{{ share }}%</i>
    <button type="button" :aria-label="`Copy ${expense.id}`" @click="duplicate(expense)">Copy</button>
    <button type="button" :aria-label="`Drop ${expense.id}`" @click="remove(expense.id)">Drop</button>
  </li>
</template>
