export default function HintDialog() { return null; }
