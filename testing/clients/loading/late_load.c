/* A parent that has used OpenMP forks, and only its child loads the library named on the command line. */
#include <assert.h>
#include <dlfcn.h>
#include <magma_v2.h>
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kLength = 1 << 20 };
static double ones[kLength];

int main(int count, char** arguments) {
  int status = -1;
  omp_set_num_threads(2);
#pragma omp parallel for
  for (int i = 0; i < kLength; ++i) ones[i] = 1;
  if (fork() == 0) {
    void* library = dlopen(arguments[count - 1], RTLD_NOW);
    assert(library != NULL);
    alarm(30);
    return ((__typeof__(&magma_dasum))dlsym(library, "magma_dasum"))(kLength, ones, 1, NULL) == kLength ? 0
                                                                                                        : 1;
  }
  wait(&status);
  assert(status == 0);
  return 0;
}
