/* Double precision, from b's side, with a helper that has a library function's name, and a debug print. */
#include <hooke/hooks.h>
#include <stdio.h>

static double read(const vec3s *from, const vec3s *to, int i)
{
    return (double)to->raw[i] - from->raw[i];
}

void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)
{
    double square = 0;
    double rate = 0;
    for (int i = 0; i < 3; i++) {
        square += pow(read(&b->position, &a->position, i), 2);
        rate += read(&b->position, &a->position, i) * read(&b->velocity, &a->velocity, i);
    }
    printf("square %g\n", square);
    if (square <= 1e-12)
        return;
    double pull =
        spring->stiffness * (1 - spring->rest_length / sqrt(square)) + spring->damping * rate / square;
    for (int i = 0; i < 3; i++) {
        b->acceleration.raw[i] += (float)(b->inverse_mass * pull * read(&b->position, &a->position, i));
        a->acceleration.raw[i] -= (float)(a->inverse_mass * pull * read(&b->position, &a->position, i));
    }
}
