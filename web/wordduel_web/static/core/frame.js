// In another site's frame, storage is apart from a tab's, and the history and focus are shared.

export const isFramed = window.parent !== window;
