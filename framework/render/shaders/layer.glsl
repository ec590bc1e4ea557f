// Lays the bodies over the backdrop. They were drawn larger than the screen, so each pixel here
// is the average of several there: that is the anti-aliasing.

VARYING vec2 at;

#ifdef VERTEX_SHADER

uniform vec4 part; // of the layer that holds anything: left, bottom, right, top, from 0 to 1

void main()
{
    at = mix(part.xy, part.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(at * 2.0 - 1.0, 0, 1);
}

#else

uniform sampler2D layer;

void main()
{
#ifdef FINE
    vec2 a = 0.25 * vec2(dFdx(at.x), dFdy(at.y)), b = vec2(a.x, -a.y);
    pixel = 0.25 * (texture(layer, at + a) + texture(layer, at - a) + texture(layer, at + b) +
                    texture(layer, at - b));
#else
    pixel = texture(layer, at);
#endif
}

#endif
