/* The values of the colours, and how colours are blended. */
#include "render/palette.h"

#include "base/memory.h"

#define RGB(hex)                                                \
    {                                                           \
        ((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex)&255, 255 \
    }

const Palette palette = {
    .paper = RGB(0xffffff),
    .panel = {255, 255, 255, 232},
    .border = RGB(0xcbd2dc),
    .ink = RGB(0x1d2733),
    .faint_ink = RGB(0x5c6878),
    .accent = RGB(0x0072b2),
    .good = RGB(0x007a59),
    .warning = RGB(0x9a6400),
    .bad = RGB(0xc24400),
    .yours = RGB(0x005a94),
    .reference = RGB(0x8a5fc2),
    .sky = RGB(0xf5f7fb),
    .fixed = RGB(0x97a1af),
    .spring = RGB(0x566273),
    .rope = RGB(0xa9773c),
    .rod = RGB(0x9aa4b2),
    .sketch = RGB(0x34404f),
    .velocity = RGB(0x007a59),
    .change = RGB(0x1d2733),
    .pull = RGB(0xd55e00),
    .push = RGB(0x0072b2),
    .contact = RGB(0x9c2f74),
    .axes = {RGB(0xc84b00), RGB(0x008561), RGB(0x005fa3)},
};

Colour palette_body(int index)
{
    /* Scenes number their colours from 1, so orange is the first. */
    static const Colour colours[] = {RGB(0xdb8ab7), RGB(0xf2a616), RGB(0x56b4e9), RGB(0x14b086),
                                     RGB(0xf0e442), RGB(0x1a80c4), RGB(0xe46a14)};
    return colours[(unsigned)index % COUNT_OF(colours)];
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float fraction)
{
    const float clamped = fraction > 0 ? (fraction < 1 ? fraction : 1) : 0;
    return (uint8_t)((float)from + (float)(to - from) * clamped + 0.5f);
}

Colour colour_faded(Colour colour, float opacity)
{
    colour.alpha = mix_channel(0, colour.alpha, opacity);
    return colour;
}

Colour colour_mix(Colour from, Colour to, float fraction)
{
    return (Colour){mix_channel(from.red, to.red, fraction), mix_channel(from.green, to.green, fraction),
                    mix_channel(from.blue, to.blue, fraction), mix_channel(from.alpha, to.alpha, fraction)};
}
