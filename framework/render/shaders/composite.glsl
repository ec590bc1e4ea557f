// Blends the layer of bodies and links over the background. The layer has a higher resolution than the
// screen, so each pixel here is the average of several there, which smooths the edges (anti-aliasing).

VARYING vec2 uv; // the position in the layer, from 0 to 1

#ifdef VERTEX_SHADER

uniform vec4 region; // the part of the layer that is not empty: left, bottom, right and top, from 0 to 1

void main()
{
    // The two bits of the vertex number pick one of the four corners.
    uv = mix(region.xy, region.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
}

#else

uniform sampler2D layer;

void main()
{
#ifdef FINE
    vec2 a = 0.25 * vec2(dFdx(uv.x), dFdy(uv.y)), b = vec2(a.x, -a.y);
    pixel = 0.25 * (texture(layer, uv + a) + texture(layer, uv - a) + texture(layer, uv + b) +
                    texture(layer, uv - b));
#else
    pixel = texture(layer, uv);
#endif
}

#endif
