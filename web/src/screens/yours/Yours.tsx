export default function Yours() {
  return null;
}
