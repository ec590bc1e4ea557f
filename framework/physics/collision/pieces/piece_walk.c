/* Finds the pieces of two shapes that are near each other. This is sometimes called the mid phase. For each
 * piece of b in turn, it searches a's bounding volume hierarchy. */
#include "physics/collision/pieces/pieces.h"

void hk_start_walk(PieceWalk *walk, const CollisionQuery *query, float margin, vec3s travel)
{
    const HkBody *a = query->a;
    *walk = (PieceWalk){.pieces.mesh = query->shape_a->kind == HK_MESH ? query->shape_a->model : NULL,
                        .shape_a = query->shape_a,
                        .shape_b = query->shape_b,
                        .b_in_a.position = world_to_local(a, query->b->position),
                        .margin = margin,
                        .travel = into_axes(&a->rotation, travel),
                        .cursor = -1};
    for (int i = 0; i < 3; i++)
        walk->b_in_a.rotation.col[i] = into_axes(&a->rotation, query->b->rotation.col[i]);
}

static bool next_piece_of_b(PieceWalk *walk)
{
    const HkShape *shape = walk->shape_b;
    bool is_compound = shape->kind == HK_COMPOUND;
    if (walk->next_of_b == (is_compound ? shape->model->part_count : 1))
        return false;

    HkBody pose = walk->b_in_a;
    if (is_compound) {
        walk->pieces.part_b = &shape->model->parts[walk->next_of_b];
        shape = &walk->pieces.part_b->shape;
        pose = pose_of_part(walk->pieces.part_b, &pose);
    }
    walk->region = aabb_swept(shape_type(shape)->aabb(shape, &pose, walk->margin), walk->travel);
    walk->next_of_b++;
    walk->cursor = 0;
    return true;
}

static bool next_piece_of_a(PieceWalk *walk)
{
    const HkShape *shape = walk->shape_a;
    Pieces *pieces = &walk->pieces;
    if (walk->cursor < 0)
        return false;
    if (shape->kind != HK_COMPOUND && shape->kind != HK_MESH) {
        Aabb whole = shape_type(shape)->aabb(shape, &(HkBody){.rotation = glms_mat3_identity()}, 0.0f);
        walk->cursor = -1;
        return aabbs_overlap(&whole, &walk->region);
    }

    int item;
    if (!bvh_next_overlap(&shape->model->bvh, &walk->region, &walk->cursor, &item))
        return false;
    if (pieces->mesh) {
        vec3s corners[3];
        get_triangle(pieces->mesh, item, corners);
        pieces->triangle = hk_convex_of_triangle(&pieces->flat_hull, corners);
    } else {
        pieces->part_a = &shape->model->parts[item];
    }
    return true;
}

bool hk_next_pieces(PieceWalk *walk)
{
    while (!next_piece_of_a(walk)) {
        if (!next_piece_of_b(walk))
            return false;
    }
    walk->pieces.simplex = (SimplexCache){0};
    walk->pieces.face_only = false;
    return true;
}

Convex hk_convex_piece(const Part *part, const HkShape *shape, const HkBody *body)
{
    if (!part)
        return convex_of(shape, body);
    HkBody pose = pose_of_part(part, body);
    return convex_of(&part->shape, &pose);
}

ConvexPair hk_convex_pieces(const CollisionQuery *query)
{
    const Pieces *pieces = query->pieces;
    ConvexPair pair = {.hooks = query->convex_hooks,
                       .a = pieces->mesh ? pieces->triangle
                                         : hk_convex_piece(pieces->part_a, query->shape_a, query->a),
                       .b = hk_convex_piece(pieces->part_b, query->shape_b, query->b),
                       .margin = query->margin,
                       .scale = query->scale};
    if (pieces->mesh) {
        pair.a.position = local_to_world(query->a, pieces->triangle.position);
        pair.a.rotation = query->a->rotation;
    }
    return pair;
}
