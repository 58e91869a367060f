#include "network/cluster/pool.hpp"

#include <utility>

namespace muster::cluster::detail {

Pool::Pool(const Worker& worker, unsigned threads) {
  for (unsigned thread = 0; thread < threads; ++thread)
    threads_.emplace_back([this, &worker](const std::stop_token& stop) { work(worker, stop); });
}

Pool::~Pool() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void Pool::add(Note job) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(job));
  job_added_.notify_one();
}

std::vector<Note> Pool::collect(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  job_ended_.wait_for(lock, patience, [&] { return !ended_.empty(); });
  return std::exchange(ended_, {});
}

void Pool::work(const Worker& worker, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (job_added_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    Note note = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      note = {Note::Kind::answer, note.number, worker.work(note.bytes, stop)};
    } catch (const std::exception& error) {
      note = {Note::Kind::failure, note.number, error.what()};
    }
    lock.lock();
    ended_.push_back(std::move(note));
    job_ended_.notify_one();
  }
}

}  // namespace muster::cluster::detail
