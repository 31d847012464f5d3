// Nothing here says what the pointer points to, but scale.cl does.
void scale(global float *value);

kernel void k(global float *value) { scale(value); }
