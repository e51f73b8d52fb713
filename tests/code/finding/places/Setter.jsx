import { useState } from "react";

export default function App() {
  const [cells, setCells] = useState([1, 2, 3, 4, 5, 6, 7, 8, null]);
  const handleShuffle = () => setCells((old) => [...old].sort(() => Math.random() - 0.5));
  return <button onClick={handleShuffle}>{cells}</button>;
}
