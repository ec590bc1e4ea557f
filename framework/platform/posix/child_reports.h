/* Lets another process keep track of the programs that this one starts.
 *
 * Those programs move into process groups of their own, where a signal to this process's group misses them.
 */
#ifndef PLATFORM_POSIX_CHILD_REPORTS_H
#define PLATFORM_POSIX_CHILD_REPORTS_H

/* From now on, each child of process_start() sends its pid_t to `socket` before it leaves our process group.
 */
void process_report_children_to(int socket);

#endif
