-- Turns a worksheet, written to be read on a git host, into a page that stands alone.
--
-- Pandoc runs from the top of the course, and the `pages` variable lists the pages being built. A link to
-- one of them leads to the built page. A link to any other file of the course becomes plain text, because
-- the page may be passed on without that file.

local source_folder = pandoc.path.directory(PANDOC_STATE.input_files[1])
local is_html = FORMAT:match("html")
local is_built = {}

-- A path as the Markdown gives it, from the top of the course and without "..".
local function from_top(path)
    local parts = {}
    for part in (source_folder .. "/" .. path):gmatch("[^/]+") do
        if part == ".." then
            table.remove(parts)
        else
            table.insert(parts, part)
        end
    end
    return table.concat(parts, "/")
end

local function page_of(path)
    if path == "worksheets/README.md" then
        return "index"
    end
    return path:match("^worksheets/(sheet%d+)/README%.md$") or path:match("^worksheets/(%w+)%.md$")
end

local function page_label(page)
    return page == "index" and "Start" or (page:gsub("^%l", string.upper):gsub("%d+", " %0"))
end

-- The first heading becomes the title, and the list of pages the bar above it.
local function set_title_and_bar(document)
    local this_page = page_of(PANDOC_STATE.input_files[1])
    local bar = pandoc.List()
    for page in pandoc.utils.stringify(document.meta.pages):gmatch("%S+") do
        is_built[page] = true
        bar:insert({file = page .. ".html", label = page_label(page), here = page == this_page})
    end
    document.meta.bar = bar
    document.meta.title = document.blocks:remove(1).content
    return document
end

local function redirect_link(link)
    if link.target:match("^%a+:") or link.target:match("^#") then
        return link
    end
    local path, section = link.target:match("^([^#]*)(.*)$")
    local page = page_of(from_top(path))
    if not (is_html and page and is_built[page]) then
        return link.content
    end
    link.target = page .. ".html" .. section
    return link
end

local function locate_picture(picture)
    picture.src = from_top(picture.src)
    return picture
end

-- Older pandocs make operators of a sign and of the letter \ell, and browsers then leave gaps round them.
-- Newer ones shrink a prime until it is hard to see. A sine, a cosine and a vector's commas get too little room.
local function space_for_browsers(tex)
    tex = tex:gsub("\\ell", "\\mathit{ℓ}")
    tex = tex:gsub("(%w) (\\[sc][io][ns]%f[%A])", "%1\\,%2")
    tex = tex:gsub("'", "\\text{′}")
    tex = tex:gsub("([(,=] ?)%-", "%1\\text{−}")
    return (tex:gsub(", ", ",\\, "))
end

-- Git hosts take the usual row break, two backslashes, for an escape. So the sheets write \cr.
local function prepare_formula(formula)
    local tex = formula.text:gsub("\\cr%f[%A]", "\\\\")
    formula.text = is_html and space_for_browsers(tex) or tex
    return formula
end

-- A browser would otherwise start a line with the comma or the full stop that follows a formula.
local function tie_punctuation(inlines)
    for i = #inlines - 1, 1, -1 do
        if is_html and inlines[i].t == "Math" and inlines[i + 1].t == "Str" then
            inlines[i] = pandoc.Span({inlines[i], inlines:remove(i + 1)}, {class = "tied"})
        end
    end
    return inlines
end

-- Pandoc would share the width out by the dashes under the headings; the contents are a better guide.
local function fit_columns(grid)
    for _, column in ipairs(grid.colspecs) do
        column[1], column[2] = pandoc.AlignLeft, nil
    end
    return grid
end

return {
    {Pandoc = set_title_and_bar},
    {Link = redirect_link, Image = locate_picture, Math = prepare_formula, Table = fit_columns},
    {Inlines = tie_punctuation},
}
