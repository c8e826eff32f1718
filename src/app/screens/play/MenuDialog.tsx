export default function MenuDialog() { return null; }
