import { Component } from 'react';

export class Boundary extends Component {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidCatch(error) {
    console.error(`The shop crashed: ${error.message}`);
  }

  render() {
    return this.state.failed ? <p>Something went wrong</p> : this.props.children;
  }
}
