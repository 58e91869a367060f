#include "network/cluster/job_threads.hpp"

#include <utility>

namespace muster::cluster {

JobThreads::JobThreads(const Worker& worker, unsigned threads) {
  for (unsigned thread = 0; thread < threads; ++thread)
    threads_.emplace_back([this, &worker](const std::stop_token& stop) { work(worker, stop); });
}

JobThreads::~JobThreads() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void JobThreads::add(Message job) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(job));
  job_added_.notify_one();
}

std::vector<Message> JobThreads::collect(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex_);
  job_ended_.wait_for(lock, timeout, [&] { return !ended_.empty(); });
  return std::exchange(ended_, {});
}

void JobThreads::work(const Worker& worker, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (job_added_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    Message message = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      message = {Message::Kind::answer, message.number, worker.work(message.bytes, stop)};
    } catch (const std::exception& error) {
      message = {Message::Kind::failure, message.number, error.what()};
    }
    lock.lock();
    ended_.push_back(std::move(message));
    job_ended_.notify_one();
  }
}

}  // namespace muster::cluster
