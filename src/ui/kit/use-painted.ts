import { useEffect, useState } from 'react';
import { painted } from '../../store/after-paint';

/** The value as it was at the last paint. */
export function usePainted<Value>(value: Value): Value {
  const [was, setWas] = useState(value);
  useEffect(() => void painted().then(() => setWas(value)), [value]);
  return was;
}
