<script setup>
import { ref } from 'vue';
import { store } from './store.js';

const emit = defineEmits(['save']);
const label = ref('');
const amount = ref('');

function parseAmount(text) {
  return Number(text.replace(',', '.'));
}

function save() {
  const value = parseAmount(amount.value);
  if (!Number.isFinite(value) || value <= 0) return;
  if (label.value.length < 3) return;
  emit('save', label.value, value, store.people[0]);
}
</script>

<template>
  <input v-model="label" aria-label="What" />
  <input v-model="amount" aria-label="Amount" />
  <button type="button" @click="save">Save</button>
</template>
