/* Rounds up to 1, 2 or 5 times a power of ten, because those are the steps that are easy to count in. */
#include "render/round_numbers.h"

#include <math.h>

double round_number_at_least(double minimum)
{
    const double power_of_ten = pow(10, floor(log10(minimum)));
    /* The factor keeps a rounding error from pushing an exact 2 up to 5. */
    const double mantissa = minimum / power_of_ten * (1 - 1e-9);
    return power_of_ten * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
}
