/* The narrow phase for a pair with a compound or a mesh: each pair of pieces is tested, and swept, on its
 * own. */
#include "physics/collision/pieces/pieces.h"

/* Tests query->pieces with the function that the table has for their two shapes. */
static int collide_pieces(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    const Pieces *pieces = query->pieces;
    if (pieces->mesh)
        return hk_collide_triangle(query, contacts);

    const HkShape *shape_a = pieces->part_a ? &pieces->part_a->shape : query->shape_a;
    const HkShape *shape_b = pieces->part_b ? &pieces->part_b->shape : query->shape_b;
    HkBody a = pieces->part_a ? pose_of_part(pieces->part_a, query->a) : *query->a;
    HkBody b = pieces->part_b ? pose_of_part(pieces->part_b, query->b) : *query->b;
    bool is_swapped = !hk_shape_pairs[shape_a->kind][shape_b->kind].collide;
    CollisionQuery of_parts = *query;
    of_parts.shape_a = is_swapped ? shape_b : shape_a;
    of_parts.shape_b = is_swapped ? shape_a : shape_b;
    of_parts.a = is_swapped ? &b : &a;
    of_parts.b = is_swapped ? &a : &b;

    int count =
        hk_shape_pairs[of_parts.shape_a->kind][of_parts.shape_b->kind].collide(hooks, &of_parts, contacts);
    for (int i = 0; is_swapped && i < count; i++)
        contacts[i] = reversed_contact(contacts[i]);
    query->separating_axis = of_parts.separating_axis;
    query->overlap = of_parts.overlap;
    return count;
}

static CollisionQuery query_for_pieces(const CollisionQuery *of_bodies, Pieces *pieces)
{
    CollisionQuery query = *of_bodies;
    query.pieces = pieces;
    query.simplex = &pieces->simplex;
    return query;
}

static Sweep sweep_of_pieces(const Sweep *of_bodies, Pieces *pieces)
{
    Sweep sweep = *of_bodies;
    sweep.collide = collide_pieces;
    sweep.query = query_for_pieces(&of_bodies->query, pieces);
    return sweep;
}

/* ---- For the solver ---- */

/* The edge that the sweep has found is a ghost, but the triangle's face may still be needed. The shape may be
 * partly over it already, or get there by the end of the substep. */
static void use_face_instead(const HkWorld *world, Sweep *sweep, bool reaches_edge)
{
    Pieces *pieces = sweep->query.pieces;
    float time = sweep->time;
    pieces->face_only = true;
    hk_test_at(world, sweep, time);
    if (sweep->count == 0 && reaches_edge) {
        hk_test_at(world, sweep, world->substep.dt);
        hk_move_contacts_back(sweep, time);
    }

    /* A shape that arrives well below the face has come up against a step, and must not be lifted onto it.
     * One that is stuck deep in the triangle does need to be lifted. */
    float shallow = SHALLOW_DEPTH * sweep->query.scale;
    if (sweep->count > 0 && pieces->nearest.depth < shallow &&
        sweep->contacts[deepest_contact(sweep->contacts, sweep->count)].depth > shallow)
        sweep->count = 0;
}

/* Does for two pieces what hk_collide does for two bodies. */
static void find_piece_contacts(const HkWorld *world, Sweep *sweep, bool is_worth_advancing)
{
    CollisionQuery *query = &sweep->query;
    const HkModel *mesh = query->pieces->mesh;
    if (mesh && hk_is_behind_triangle(query))
        return;
    sweep->count = collide_pieces(&world->hooks, query, sweep->contacts);
    float meeting_time =
        is_worth_advancing ? hk_advance_to_contact(world, sweep, world->substep.dt) : INFINITY;
    if (mesh && sweep->count > 0 && hk_is_ghost(query))
        use_face_instead(world, sweep, meeting_time < world->substep.dt);
    hk_move_contacts_back(sweep, 0.0f);
}

/* A ball that rolls through a bowl keeps reaching the next facet. If a speculative contact turned it each
 * time, that would work against its weight too, and take several times the energy that the bend should. So
 * where it would hardly dig in, it is allowed to. Position correction lifts it out, which makes up the
 * difference. */
static void leave_out_gentle_facets(Patches *patches, vec3s travel, float scale)
{
    HkContact support = {.depth = -INFINITY};
    for (int i = 0; i < patches->found.count; i++) {
        const FoundPoint *point = &patches->found.items[i];
        support = !point->is_ahead && point->contact.depth > support.depth ? point->contact : support;
    }
    int kept = 0;
    for (int i = 0; i < patches->found.count; i++) {
        const FoundPoint *point = &patches->found.items[i];
        float depth_at_end = point->contact.depth - glms_vec3_dot(travel, point->contact.normal);
        if (!point->is_ahead || !(depth_at_end < support.depth + FACET_DEPTH * scale) ||
            glms_vec3_distance(point->contact.normal, support.normal) > MAX_FACET_BEND)
            patches->found.items[kept++] = *point;
    }
    patches->found.count = kept;
}

void hk_collect_piece_contacts(HkWorld *world, Pair *pair)
{
    float dt = world->substep.dt;
    float reach = reach_of(world, pair);
    CollisionQuery query = query_for(world, pair, reach);
    HkContact contacts[MAX_POINTS];
    Sweep of_bodies = sweep_ahead(world, pair, &query, reach);
    of_bodies.contacts = contacts;
    bool is_worth_advancing =
        !shape_pair(pair->a, pair->b)->constant_normal && reach >= MIN_ADVANCE * query.scale;

    /* As in the broad phase, only what lies along the path is of interest. */
    float from_spin = glm_min((pair->a->proxy.spin_speed + pair->b->proxy.spin_speed) * dt, reach);
    vec3s travel = glms_vec3_clamp(glms_vec3_scale(of_bodies.velocity, dt), -reach, reach);
    PieceWalk walk;
    world->patches.found.count = 0;
    for (hk_start_walk(&walk, &query, CONTACT_MARGIN * query.scale + from_spin, travel);
         hk_next_pieces(&walk);) {
        Sweep sweep = sweep_of_pieces(&of_bodies, &walk.pieces);
        find_piece_contacts(world, &sweep, is_worth_advancing);
        for (int i = 0; i < sweep.count; i++) {
            FoundPoint *point = APPEND(world, world->patches.found);
            bool has_gap = contacts[i].depth < -TOUCHING_GAP * query.scale;
            if (point)
                *point = (FoundPoint){contacts[i], contacts[deepest_contact(contacts, sweep.count)].depth,
                                      has_gap || walk.pieces.face_only};
        }
    }
    if (walk.pieces.mesh && is_worth_advancing && shape_type(query.shape_b)->is_round)
        leave_out_gentle_facets(&world->patches, travel, query.scale);
}

/* ---- For sensors ---- */

Meeting hk_sweep_pieces_for_meeting(const HkWorld *world, const Sweep *sweep)
{
    Meeting result = MEETING_NONE;
    PieceWalk walk;
    hk_start_walk(&walk, &sweep->query, CONTACT_MARGIN * sweep->query.scale, sweep->velocity);
    while (result != MEETING_NOW && hk_next_pieces(&walk)) {
        Sweep of_pieces = sweep_of_pieces(sweep, &walk.pieces);
        Meeting meeting = hk_sweep_for_meeting(world, &of_pieces);
        result = meeting != MEETING_NONE ? meeting : result;
    }
    return result;
}

/* ---- For particles ---- */

/* Of the contacts kept so far, the one that another would compete with: the one with the same normal, or else
 * the shallowest if they are full. Returns `count` if there is none. */
static int rival_of(const HkContact *contact, const HkContact *kept, int count)
{
    int shallowest = 0;
    for (int i = 0; i < count; i++) {
        if (have_same_normal(contact, &kept[i]))
            return i;
        shallowest = kept[i].depth < kept[shallowest].depth ? i : shallowest;
    }
    return count < MAX_POINTS ? count : shallowest;
}

/* Keeps the deepest contacts that have different normals, which is all that a sphere needs. */
int hk_collide_by_pieces(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    int count = 0;
    PieceWalk walk;
    for (hk_start_walk(&walk, query, query->margin, glms_vec3_zero()); hk_next_pieces(&walk);) {
        CollisionQuery of_pieces = query_for_pieces(query, &walk.pieces);
        const HkModel *mesh = walk.pieces.mesh;
        HkContact found[MAX_POINTS];
        if ((mesh && hk_is_behind_triangle(&of_pieces)) || collide_pieces(hooks, &of_pieces, found) == 0)
            continue;
        int rival = rival_of(&found[0], contacts, count);
        if ((rival < count && contacts[rival].depth >= found[0].depth) || (mesh && hk_is_ghost(&of_pieces)))
            continue;
        contacts[rival] = found[0];
        count += rival == count;
    }
    return count;
}
