<script lang="ts">
  import { toast } from './toast.svelte.ts'
</script>

<div role="alert">
  {#if toast.text}<p>{toast.text}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    inset: 0.75rem 0.75rem auto;
    z-index: 2;
    width: fit-content;
    margin: auto;
    padding: 0.8rem 1.1rem;
    border-radius: 0.9rem;
    background: var(--text);
    color: var(--background);
    font-weight: 600;
    pointer-events: none;
  }
</style>
