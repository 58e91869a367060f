// What touching bodies do to each other. kernels.cpp includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers)

// Every instruction set takes the bodies of a row in the same groups, and adds up each one's contacts in the
// same order. A group first tests all that are near, one against all its lanes. Then each lane fetches its
// own contacts.
constexpr std::uint32_t group_size = nav_lanes;
constexpr std::uint32_t batch_size = 64;

// In a pile, a group meets only an even sample of so many, and each body reacts to only its first contacts.
// Without these, the time would grow by the square.
constexpr std::uint32_t most_near = 1024;
constexpr std::uint32_t most_contacts = 32;
constexpr std::uint32_t most_contacts_if_large = 256;

struct Shapes {
  HWY_INLINE Shapes(const BodyShape* all_shapes, const std::uint32_t* numbers) {
    gather_four([=](std::size_t lane) { return all_shapes + numbers[lane]; }, x, y, radius, enemy_gap);
  }

  Floats x;
  Floats y;
  Floats radius;
  Floats enemy_gap;
};

struct Motions {
  HWY_INLINE Motions(const BodyMotion* all_motions, const std::uint32_t* numbers) {
    Floats bits;
    gather_four([=](std::size_t lane) { return all_motions + numbers[lane]; }, x, y, mass, bits);
    tag = hn::BitCast(ints, bits);
  }

  /// No enemy shoves one who stands.
  HWY_INLINE Floats mass_against(Mask friends) const {
    constexpr float standing_firm = 1e4F;
    return pick(unless(both(x == all(0), y == all(0)), friends), mass * all(standing_firm), mass);
  }

  Floats x;
  Floats y;
  Floats mass;
  Ints tag;
};

/// The sums over each body's contacts.
class Reaction {
 public:
  HWY_INLINE Reaction() : push_x_(all(0)), push_y_(all(0)), ahead_(all(0)), aside_(all(0)), news_(whole(0)) {}

  HWY_INLINE void meet(const Shapes& own, const Motions& going, const Shapes& other, const Motions& its) {
    const Floats dx = own.x - other.x;
    const Floats dy = own.y - other.y;
    const Floats distance = length_of(dx, dy);
    const Ints differing = going.tag ^ its.tag;
    const Mask friends = lacks(differing, BodyMotion::team_bits);

    const Mask oncoming = both(friends, going.x * its.x + going.y * its.y < all(-0.5F));
    const Floats apart = own.radius + other.radius;
    const Floats wanted = pick(friends, apart, hn::Min(apart, hn::Min(own.enemy_gap, other.enemy_gap)));
    const Mask touches = both(distance < wanted, lacks(differing, BodyMotion::flies));
    const Floats overlap = only(touches, wanted - distance);

    const Floats its_mass = its.mass_against(friends);
    const Floats share = its_mass / (its_mass + going.mass_against(friends));
    const Floats per_distance = all(1) / hn::Max(distance, all(1e-6F));
    const Floats away_x = dx * per_distance;
    const Floats away_y = dy * per_distance;
    const Floats excess = hn::Max(overlap - apart * all(resting_overlap), all(0)) * share;
    const Floats facing = hn::Max(all(0) - (away_x * going.x + away_y * going.y), all(0));
    const Floats sideways = away_y * going.x - away_x * going.y;

    // Friends who meet head on push each other only aside, and never quite stop, so they pass even in a
    // doorway.
    const Floats dodge = within((sideways - facing * all(keep_right)) * all(3), all(-1), all(1));
    push_x_ += pick(oncoming, all(0) - going.y * dodge, away_x) * excess;
    push_y_ += pick(oncoming, going.x * dodge, away_y) * excess;

    // The lighter the other is, the less it is in the way.
    const Floats hindrance = overlap * facing * hn::Min(share + share, all(1));
    ahead_ = hn::Max(ahead_,
                     pick(oncoming, hn::Min(hindrance, own.radius * all(stopping_overlap / 2)), hindrance));
    aside_ += overlap * (sideways * (all(1) + facing * all(2)) - facing * all(keep_right));

    const Mask is_settled = same(differing, whole(BodyMotion::has_arrived));
    news_ = news_ | only(touches, only(is_settled, whole(agent_news::meets_arrived)) |
                                      only(distance == all(0), whole(agent_news::is_stacked)));
  }

  HWY_INLINE void store(const Shapes& own, Steer* steers, std::uint32_t* news) const {
    const Floats per_radius = all(1) / own.radius;
    const Floats braking = hn::Min(ahead_ * per_radius * all(1 / stopping_overlap), all(1));
    const Floats aside =
        within(aside_ * per_radius * all(1 / stopping_overlap), all(-1), all(1)) * braking * all(sidestep);
    hn::StoreInterleaved4(push_x_ * all(stiffness), push_y_ * all(stiffness), all(1) - braking, aside, floats,
                          &steers->push.x);
    write(news, news_);
  }

 private:
  static constexpr float resting_overlap = 0.02F;  // of the sum of the radii; so much is not pushed out
  static constexpr float stiffness = 0.7F;  // the part of the rest that two undo in a tick; more shivers
  static constexpr float stopping_overlap = 0.05F;  // in radii; with so much straight ahead, it stands
  static constexpr float sidestep = 0.85F;          // of the speed that it loses, at most
  static constexpr float keep_right = 0.2F;         // settles which way to pass what is dead ahead

  Floats push_x_;
  Floats push_y_;
  Floats ahead_;
  Floats aside_;
  Ints news_;
};

class RowSeparator {
 public:
  RowSeparator(const BodyGrid& grid, std::uint32_t row)
      : grid_(&grid),
        shapes_(grid.shapes()),
        motions_(grid.motions()),
        order_(grid.order()),
        around_(grid, row),
        most_met_(row < grid.layout().levels[1].first_row ? most_contacts : most_contacts_if_large) {}

  /// Takes a group from the slots between these, and returns where it ends.
  HWY_INLINE std::uint32_t separate_group(std::uint32_t first, std::uint32_t end, Steer* steers,
                                          std::uint8_t* news) {
    std::uint32_t count = std::min(group_size, end - first);
    const auto column_of = [this](std::uint32_t slot) {
      return grid_->layout().column_of(shapes_[order_[slot]].at.x);
    };
    const std::uint32_t first_column = column_of(first);
    // A few who are far apart can have a long row of others beside them, and that is no pile.
    while (!list_near(first_column, column_of(first + count - 1), first)) [[unlikely]] {
        if (column_of(first + count - 1) - first_column > 1) {
          count /= 2;
        } else {
          sample_near(first_column, column_of(first + count - 1), first);
          break;
        }
      }
    std::fill_n(&near_[near_count_], unrolled, grid_->nobody());
    for (std::uint32_t lane = 0; lane < count; lane += lanes)
      react(first + lane, std::min(lanes, count - lane), own_place_ + lane, steers, news);
    return first + count;
  }

 private:
  static constexpr std::uint32_t unrolled = 4;

  /// For bodies that follow each other from that slot, and from `own_place` among the near ones.
  HWY_INLINE void react(std::uint32_t slot, std::uint32_t count, std::uint32_t own_place, Steer* steers,
                        std::uint8_t* news) {
    std::array<std::uint32_t, lanes> numbers;
    write(numbers.data(), pick(before(0, count), read(order_ + slot), whole(grid_->nobody())));
    const Shapes own(shapes_, numbers.data());
    const Motions going(motions_, numbers.data());
    Reaction reaction;
    std::array<std::uint32_t, lanes> met{};
    for (std::uint32_t start = 0; start < near_count_; start += batch_size) {
      std::array<std::uint64_t, lanes> left = touching(own, start);
      std::uint64_t any = 0;
      for (std::uint32_t lane = 0; lane < lanes; ++lane) {
        left[lane] &= ~bit_at(own_place + lane - start);
        if (near_count_ > batch_size) [[unlikely]] {
          if (met[lane] >= most_met_) left[lane] = 0;
          met[lane] += std::popcount(left[lane]);
        }
        any |= left[lane];
      }
      // A lane that has run out counts 64 zeros, and so gets the entry after the batch.
      const std::uint32_t after = std::exchange(near_[start + batch_size], grid_->nobody());
      while (any != 0) {
        std::array<std::uint32_t, lanes> others;
        any = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          others[lane] = near_[start + std::countr_zero(left[lane])];
          any |= left[lane] &= left[lane] - 1;
        }
        reaction.meet(own, going, Shapes(shapes_, others.data()), Motions(motions_, others.data()));
      }
      near_[start + batch_size] = after;
    }
    std::array<Steer, lanes> results;
    std::array<std::uint32_t, lanes> results_news;
    reaction.store(own, results.data(), results_news.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      steers[numbers[lane]] = results[lane];
      news[numbers[lane]] = static_cast<std::uint8_t>(results_news[lane]);
    }
  }

  static constexpr std::uint64_t bit_at(std::uint32_t place) {
    return place < batch_size ? std::uint64_t{1} << place : 0;
  }

  /// Returns false if there are too many. `own_slot` is the group's first.
  HWY_INLINE bool list_near(std::uint32_t first_column, std::uint32_t last_column, std::uint32_t own_slot) {
    std::uint32_t count = 0;
    std::uint32_t own_place = 0;
    around_.each_run(first_column, last_column, [&](std::uint32_t begin, std::uint32_t end) HWY_ATTR {
      const std::uint32_t before = std::exchange(count, count + (end - begin));
      if (count > most_near) return;
      own_place = own_slot - begin < end - begin ? before + own_slot - begin : own_place;
      std::uint32_t copied = 0;
      do {
        hwy::CopyBytes<BodyGrid::overread * sizeof(std::uint32_t)>(order_ + begin + copied,
                                                                   &near_[before + copied]);
        copied += BodyGrid::overread;
      } while (begin + copied < end);
    });
    near_count_ = count;
    own_place_ = own_place;
    return count <= most_near;
  }

  /// They are listed in a scattered order, so that the first contacts lie on all sides. The group is left
  /// out.
  void sample_near(std::uint32_t first_column, std::uint32_t last_column, std::uint32_t own_slot) {
    constexpr std::uint32_t samples = 128;
    constexpr std::uint32_t scatter = 49;
    const std::uint32_t stride = near_count_ / samples;
    std::uint32_t skipped = own_slot / group_size % stride;
    near_count_ = 0;
    own_place_ = most_near;
    around_.each_run(first_column, last_column, [&](std::uint32_t begin, std::uint32_t end) {
      std::uint32_t slot = begin + skipped;
      for (; slot < end && near_count_ < samples; slot += stride)
        near_[near_count_++ * scatter % samples] =
            slot - own_slot < group_size ? grid_->nobody() : order_[slot];
      skipped = slot - std::min(slot, end);
    });
  }

  /// For each lane, a bit for each of a batch of the near ones that touches its body.
  HWY_INLINE std::array<std::uint64_t, lanes> touching(const Shapes& own, std::uint32_t start) const {
    std::array<std::array<std::uint32_t, lanes>, 2> halves;
    for (std::array<std::uint32_t, lanes>& half : halves) {
      Ints bits = whole(0);
      const std::uint32_t count = std::min(batch_size / 2, near_count_ - std::min(start, near_count_));
      for (const std::uint32_t* next = &near_[start + (count + unrolled - 1) / unrolled * unrolled];
           next != &near_[start];) {
        for (std::uint32_t repeat = 0; repeat < unrolled; ++repeat) {
          const BodyShape& other = shapes_[*--next];
          const Floats dx = own.x - all(other.at.x);
          const Floats dy = own.y - all(other.at.y);
          const Floats apart = own.radius + all(other.radius);
          bits = hn::ShiftLeft<1>(bits) -
                 hn::BitCast(ints, hn::VecFromMask(floats, dx * dx + dy * dy < apart * apart));
        }
      }
      write(half.data(), bits);
      start += batch_size / 2;
    }
    std::array<std::uint64_t, lanes> whole_batch;
    for (std::size_t lane = 0; lane < lanes; ++lane)
      whole_batch[lane] = std::uint64_t{halves[1][lane]} << 32U | halves[0][lane];
    return whole_batch;
  }

  const BodyGrid* grid_;
  const BodyShape* shapes_;
  const BodyMotion* motions_;
  const std::uint32_t* order_;
  BodyGrid::Surroundings around_;
  std::uint32_t most_met_;

  std::uint32_t near_count_ = 0;
  std::uint32_t own_place_ = 0;  // of the group's first body, among the near ones
  std::array<std::uint32_t, most_near + batch_size + 1> near_;
};

HWY_FLATTEN void separate(const BodyGrid& grid, std::size_t band, Steer* steers, std::uint8_t* news) {
  const auto [first_row, end_row] = grid.rows_of(band);
  const std::uint32_t last = grid.starts(end_row - 1)[grid.layout().columns];
  for (std::uint32_t row = first_row; row < end_row; ++row) {
    const std::uint32_t end = grid.starts(row)[grid.layout().columns];
    std::uint32_t slot = grid.starts(row)[0];
    if (slot == end) continue;
    RowSeparator separator(grid, row);
    // The bodies of a row lie all over memory, so those of the row after next are fetched meanwhile.
    const std::uint32_t lead = 2 * (end - slot) + group_size;
    while (slot < end) {
      for (const std::uint32_t number : std::span(grid.order() + std::min(slot + lead, last),
                                                  grid.order() + std::min(slot + lead + group_size, last))) {
        hwy::Prefetch(grid.shapes() + number);
        hwy::Prefetch(grid.motions() + number);
        hwy::Prefetch(steers + number);
      }
      slot = separator.separate_group(slot, end, steers, news);
    }
  }
}

// NOLINTEND(misc-definitions-in-headers)
