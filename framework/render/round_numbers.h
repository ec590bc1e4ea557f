/* Round numbers for the ticks on an axis and the scale in a legend. */
#ifndef RENDER_ROUND_NUMBERS_H
#define RENDER_ROUND_NUMBERS_H

/* Returns the smallest number in the series ..., 0.2, 0.5, 1, 2, 5, 10, 20, ... that is at least `minimum`,
 * which must be positive. */
double round_number_at_least(double minimum);

#endif
