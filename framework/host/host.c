/* Opening and closing the parts of a host. */
#include "host/host.h"

bool host_open(Host *host, const Course *course, Problem *problem)
{
    *host = (Host){.course = course, .sources = sources_of(course), .toolchain = toolchain_for(course)};
    return module_cache_open(&host->cache, course, problem);
}

void host_free(Host *host)
{
    sources_free(&host->sources);
    toolchain_free(&host->toolchain);
    module_cache_free(&host->cache);
    strings_free(&host->sandbox.compiler_prefix);
    strings_free(&host->sandbox.runner_prefix);
}
