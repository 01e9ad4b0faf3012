// A queue's second stream, whose kernels start before those of the first.
#pragma once

#include "control/queues/queue.hpp"

namespace pumice::dense {

Stream urgent_stream(Queue& queue);
void order_streams(Queue& queue, Stream earlier, Stream later);

}  // namespace pumice::dense
