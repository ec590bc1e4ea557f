/* The column of scene 112 and a heap between two kerbs, with only two passes but with warm starting.
 *
 * Every other step lists the contacts backward, so that they must be recognised by their bodies. A load is
 * put on the column and taken off again, so that the passes have to take impulses back. */
#include "sheet9_piles.h"

static const float LOAD_STARTS = 1.5f, LOAD_ENDS = 2.5f; /* s */
static const vec3s load = {{0, -200, 0}};                /* N */

static const float COLUMN_X = -2.5f, HEAP_X = 2; /* m */

static Pile column, heap;
static HkBodyId top, boulder;

static HkBodyId add_stone(const char *name, float radius, float mass, float x, float y)
{
    return add_ball(&heap, (HkBodyDef){.name = name,
                                       .shape = hk_sphere(radius),
                                       .mass = mass,
                                       .position = {{HEAP_X + x, y, 0}},
                                       .colour = mass > 5   ? BLUE
                                                 : mass > 0 ? AMBER
                                                            : 0});
}

/* The boulder wedges two stones against the kerbs. The upper stones drop into place, and make new contacts.
 */
static void add_heap(void)
{
    add_stone("left_kerb", 0.5f, 0, -1.7f, 0.5f);
    add_stone("right_kerb", 0.5f, 0, 1.7f, 0.5f);
    add_stone("stone0", 0.5f, 2, -0.7f, 0.5f);
    add_stone("stone1", 0.5f, 3, 0.7f, 0.5f);
    add_stone("stone2", 0.4f, 1, -1.2f, 1.5f);
    add_stone("stone3", 0.4f, 1.5f, 1.2f, 1.7f);
    boulder = add_stone("boulder", 0.6f, 12, 0, 1.35f);
}

static void build(HkWorld *world)
{
    HkSettings settings = hk_world_settings(world);
    settings.passes = 2;
    hk_world_set_settings(world, settings);

    const HkBodyId floor = HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    begin_pile(&column, floor);
    top = add_column(&column, COLUMN_X, "");
    begin_pile(&heap, floor);
    add_heap();
}

/* The times lie between two steps, so that rounding cannot change in which step the load comes or goes. */
static bool is_loaded(float time)
{
    return time > LOAD_STARTS - 0.001f && time < LOAD_ENDS - 0.001f;
}

static void press(HkWorld *world, float time)
{
    if (is_loaded(time))
        hk_body_apply_force(top, load);
}

static void run_own_loop(HkWorld *world)
{
    step_pile(&column, hk_world_settings(world));
    step_pile(&heap, hk_world_settings(world));
    column.lists_backward = heap.lists_backward = !column.lists_backward;
}

/* N, how hard the floor pushed on the pile in the last step. */
static float floor_force(const Pile *pile)
{
    float impulse = 0;
    for (int i = 0; i < pile->contacts.count && i < PILE_CONTACTS; i++)
        if (pile->contacts.items[i].a == 0 || pile->contacts.items[i].b == 0)
            impulse += pile->contacts.items[i].impulse;
    return impulse / pile->dt;
}

static void annotate_pile(HkSketch *sketch, const Pile *pile, float x)
{
    hk_sketch_label(sketch, (vec3s){{x, 0, 1.4f}},
                    hk_format("the floor pushes with %.0f N", (double)floor_force(pile)).text);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const vec3s above_top = glms_vec3_add(hk_body_position(top), (vec3s){{0, 1.4f, 0}});
    if (is_loaded(time))
        hk_sketch_vector(sketch, above_top, load, 0.005f);
    hk_sketch_label(sketch, glms_vec3_add(hk_body_position(top), (vec3s){{1.4f, 0, 0}}),
                    hk_format("top: %.0f cm low", 100 * fmax(sag_of(top), 0)).text);
    hk_sketch_caption(sketch, boulder, 0.9f, "boulder");
    annotate_pile(sketch, &column, COLUMN_X);
    annotate_pile(sketch, &heap, HEAP_X);
}

const HkScene hk_scene = {
    .number = 113,
    .title = "A warm start",
    .sheet = 9,
    .look_for =
        "Two passes now hold up the column and the heap. The column hardly gives way when it is pressed "
        "down, and does not jump when it is let go. Then switch warm starting off.",
    .camera = {.eye = {{0.5f, 3.8f, 11.5f}}, .target = {{0.5f, 2.65f, 0}}},
    .picture_time = 2.4f,
    .duration = 5,
    .comparison = {.tolerance = 0.05f, .horizon = 5},
    .build = build,
    .step = press,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
