export default function InstallDialog() { return null; }
