-- Turns a worksheet, written to be read on a git host, into a page that stands alone.
--
-- Pandoc runs from the top of the course, and the `pages` variable lists the pages being built. A link to
-- one of them leads to the built page. Slides and the like in worksheets/ are copied to files/, beside the
-- pages. A link to any other file of the course becomes plain text.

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

local function contents_of(path)
    local file = io.open(path, "rb")
    local contents = file and file:read("a")
    if file then
        file:close()
    end
    return contents
end

-- The value of a key above the first section of a file such as tasks.txt, or "".
local function setting(path, key)
    local head = (contents_of(path) or ""):gsub("^\239\187\191", ""):gsub("\n%s*%[.*", "")
    for name, value in head:gmatch("([^\r\n=]*)=([^\r\n]*)") do
        if name:lower():match("^%s*(.-)%s*$") == key and utf8.len(value) then
            return value:match("^%s*(.-)%s*$")
        end
    end
    return ""
end

-- A handout's pages have these already; see framework/grading/handout/notices.c.
local function add_notices(document)
    local first = document.blocks[1]
    if first and first.t == "RawBlock" and first.text:match("^<!%-%- notices") then
        return
    end
    for _, notice in ipairs({{"late_penalty", "Late penalty:"}, {"due", "Due:"}}) do
        local value = setting(source_folder .. "/tasks.txt", notice[1]):gsub("%s*#.*", "")
        if value ~= "" then
            document.blocks:insert(1, pandoc.Para({pandoc.Strong(notice[2]), pandoc.Space(), pandoc.Str(value)}))
        end
    end
    local name, term = setting("worksheets/course.txt", "name"), setting("worksheets/course.txt", "term")
    local title = name .. (name ~= "" and term ~= "" and ", " or "") .. term
    if title ~= "" then
        document.blocks:insert(1, pandoc.Para({pandoc.Emph({pandoc.Str(title)})}))
    end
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
    add_notices(document)
    return document
end

local function unescape(target)
    return (target:gsub("%%(%x%x)", function(digits) return string.char(tonumber(digits, 16)) end))
end

local function sheet_of(path)
    return tonumber(path:match("^worksheets/sheet(%d+)")) or 0
end

-- A sheet builds on those before it, but no sheet builds on one after the eighth.
local function may_use(sheet, other)
    return other == sheet or other <= math.min(sheet, 8)
end

-- Returns the address of the copy, or nothing if the file is missing or must not be passed on with this page.
local function copy_beside_pages(path)
    local name = path:match("^worksheets/(.*)")
    local contents = name and may_use(sheet_of(source_folder), sheet_of(path)) and contents_of(path)
    if not contents then
        return nil
    end
    local copy = pandoc.path.join({pandoc.path.directory(PANDOC_STATE.output_file), "files", name})
    pandoc.pipe("mkdir", {"-p", pandoc.path.directory(copy)}, "")
    assert(io.open(copy, "wb")):write(contents):close()
    return "files/" .. name:gsub("[^%w/._-]", function(byte) return ("%%%02X"):format(byte:byte()) end)
end

local function redirect_link(link)
    if link.target:match("^%a+:") or link.target:match("^#") then
        return link
    end
    local path, section = link.target:match("^([^#]*)(.*)$")
    path = from_top(unescape(path))
    local page = page_of(path)
    local address = is_html and (is_built[page] and page .. ".html" or not page and copy_beside_pages(path))
    if not address then
        return link.content
    end
    link.target = address .. section
    return link
end

local function locate_picture(picture)
    picture.src = picture.src:match("^%a+:") and picture.src or from_top(picture.src)
    return picture
end

local function locate_pictures_in_html(raw)
    raw.text = raw.text:gsub("<[Ii][Mm][Gg]([^>]*%s)[Ss][Rr][Cc]=([\"'])([^\"':]*)%2", function(before, quote, path)
        return "<img" .. before .. "src=" .. quote .. from_top(path) .. quote
    end)
    return raw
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

-- Paper cannot fold an answer away. So a PDF has the answers on pages of their own at the end, by number.
local function move_answers_to_end(document)
    if is_html then
        return nil
    end
    local text, answers = pandoc.List(), pandoc.List()
    local destination, count = text, 0
    for _, block in ipairs(document.blocks) do
        local html = block.t == "RawBlock" and block.text or ""
        local summary = html:match("^<details>%s*<summary>(.-)</summary>")
        if summary then
            count = count + 1
            text:insert(pandoc.Para(pandoc.Emph(("%s: see number %d at the end of this sheet."):format(summary, count))))
            answers:insert(pandoc.Header(3, ("%d. %s"):format(count, summary)))
            destination = answers
        elseif html:match("^</details>") then
            destination = text
        else
            destination:insert(block)
        end
    end
    if count > 0 then
        text:extend({pandoc.RawBlock("typst", "#pagebreak()"), pandoc.Header(2, "Answers")})
        text:extend(answers)
    end
    document.blocks = text
    return document
end

return {
    {Pandoc = set_title_and_bar},
    {Pandoc = move_answers_to_end},
    {Link = redirect_link, Image = locate_picture, Math = prepare_formula, Table = fit_columns},
    {RawInline = locate_pictures_in_html, RawBlock = locate_pictures_in_html},
    {Inlines = tie_punctuation},
}
