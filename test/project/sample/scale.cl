#include "factor.h"

void scale(global float *value) { value[get_global_id(0)] *= FACTOR; }
