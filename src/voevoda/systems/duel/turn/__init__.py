"""One exchange, from the declarations to the next state."""
