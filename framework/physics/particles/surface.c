/* Finds the surface of a solid. An inner face belongs to two elements, and an outer face to only one. */
#include "physics/particles/soft_body.h"

#include <stdlib.h>

typedef struct Face {
    int sorted[3]; /* its particles in rising order, so that both of its elements describe it alike */
    int opposite;  /* the element's fourth corner */
} Face;

static int compare_indices(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static int compare_faces(const void *first, const void *second)
{
    const Face *a = first;
    const Face *b = second;
    int i = 0;
    while (i < 2 && a->sorted[i] == b->sorted[i])
        i++;
    return a->sorted[i] - b->sorted[i];
}

static Face face_opposite(const Element *element, int corner)
{
    Face face = {.opposite = element->corners[corner]};
    for (int i = 0; i < 3; i++)
        face.sorted[i] = element->corners[(corner + 1 + i) % 4];
    qsort(face.sorted, 3, sizeof face.sorted[0], compare_indices);
    return face;
}

/* Seen from outside, the triangle must be anticlockwise. Returns false if memory has run out. */
static bool add_face(SoftBody *soft, const Face *face)
{
    if (!ARRAY_RESERVE(soft->triangles, soft->triangles.count + 3))
        return false;
    const int *at = face->sorted;
    HkTetrahedron element = tetrahedron_of(soft, (int[]){at[0], at[1], at[2], face->opposite});
    bool faces_inward = hk_signed_volume(&element) > 0.0f;
    add_triangle(soft, at[0], at[faces_inward ? 2 : 1], at[faces_inward ? 1 : 2]);
    return true;
}

bool hk_find_surface(SoftBody *soft)
{
    int count = 4 * soft->elements.count;
    Face *faces = malloc((size_t)count * sizeof *faces);
    if (!faces)
        return false;
    for (int i = 0; i < count; i++)
        faces[i] = face_opposite(&soft->elements.items[i / 4], i % 4);
    qsort(faces, (size_t)count, sizeof *faces, compare_faces);

    bool added = true;
    for (int i = 0; added && i < count; i++) {
        bool is_shared = (i > 0 && compare_faces(&faces[i], &faces[i - 1]) == 0) ||
                         (i + 1 < count && compare_faces(&faces[i], &faces[i + 1]) == 0);
        added = is_shared || add_face(soft, &faces[i]);
    }
    free(faces);
    return added;
}
