export default function SendDialog() { return null; }
