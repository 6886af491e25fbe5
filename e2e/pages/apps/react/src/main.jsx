import { createRoot } from 'react-dom/client';
import { App } from './App.jsx';
import { Boundary } from './Boundary.jsx';

createRoot(document.getElementById('app')).render(
  <Boundary>
    <App />
  </Boundary>,
);
