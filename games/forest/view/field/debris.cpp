#include "forest/view/field/debris.hpp"

#include <deque>

#include <btBulletDynamicsCommon.h>

namespace forest {
namespace {

constexpr double fade_seconds = 0.8;
constexpr float debris_gravity = 22;
constexpr int most_steps_a_frame = 4;

// A body that is in the world for as long as it exists.
class Solid {
 public:
  Solid(btDynamicsWorld& world, std::unique_ptr<btCollisionShape> shape, float mass, const btTransform& place)
      : world_(&world),
        shape_(std::move(shape)),
        motion_(place),
        body_(mass, &motion_, shape_.get(), inertia(mass)) {
    body_.setFriction(0.8F);
    body_.setRestitution(0.5F);
    body_.setDamping(0.1F, 0.6F);
    world.addRigidBody(&body_);
  }
  Solid(const Solid&) = delete;
  Solid& operator=(const Solid&) = delete;
  ~Solid() { world_->removeRigidBody(&body_); }

  btRigidBody& body() { return body_; }
  const btTransform& place() const { return motion_.m_graphicsWorldTrans; }

 private:
  btVector3 inertia(float mass) const {
    btVector3 result(0, 0, 0);
    if (mass > 0) shape_->calculateLocalInertia(mass, result);
    return result;
  }

  btDynamicsWorld* world_;
  std::unique_ptr<btCollisionShape> shape_;
  btDefaultMotionState motion_;
  btRigidBody body_;
};

struct Fragment {
  std::unique_ptr<Solid> solid;
  Shape shape;
  glm::vec3 size;
  Color color;
  double born;
};

std::unique_ptr<btCollisionShape> collider_for(Shape shape, glm::vec3 size) {
  const glm::vec3 half = glm::max(size / 2.F, 0.06F);
  if (shape == Shape::ball && size.x == size.y && size.y == size.z)
    return std::make_unique<btSphereShape>(half.x);
  const float fit = shape == Shape::box ? 1 : 0.8F;
  return std::make_unique<btBoxShape>(btVector3(half.x, half.y, half.z) * fit);
}

}  // namespace

struct Debris::Physics {
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
  Solid ground{world, std::make_unique<btStaticPlaneShape>(btVector3(0, 1, 0), 0), 0,
               btTransform::getIdentity()};
  std::deque<Fragment> fragments;  // the oldest first
};

Debris::Debris() : physics_(std::make_unique<Physics>()) {
  physics_->world.setGravity({0, -debris_gravity, 0});
  physics_->world.getSolverInfo().m_numIterations = 4;
  for (const Shape shape : {Shape::box, Shape::ball, Shape::cone, Shape::rod})
    shapes_.emplace_back(shape_mesh(shape, 6));
}

Debris::~Debris() = default;

void Debris::burst(const Corpse& corpse, double time) {
  for (const Part& part : corpse.rig.parts) {
    if (physics_->fragments.size() == most_pieces) physics_->fragments.pop_front();
    const glm::vec3 at = corpse.at + part.centre * corpse.size;
    const glm::vec3 size = part.size * corpse.size * 0.85F;
    const btTransform place(btQuaternion({1, 0, 0}, part.tilt), {at.x, at.y + 0.1F, at.z});
    auto solid = std::make_unique<Solid>(physics_->world, collider_for(part.shape, size),
                                         0.2F + size.x * size.y * size.z, place);

    const Vec2 outward = random_.direction() * 3;
    const Vec2 spin = random_.direction() * 7;
    solid->body().setLinearVelocity({outward.x, random_.between(4, 9), outward.y});
    solid->body().setAngularVelocity({spin.x, 0, spin.y});
    Color color = part.paint == type_paint ? corpse.type_color : part.paint;
    if (part.paint == team_paint) color = corpse.team_color;
    physics_->fragments.push_back({std::move(solid), part.shape, size, color, time});
  }
}

void Debris::draw(double time, DrawList& list) {
  std::deque<Fragment>& fragments = physics_->fragments;
  const double passed = time - std::exchange(time_, time);
  while (!fragments.empty() && time - fragments.front().born >= lifetime) fragments.pop_front();
  if (fragments.empty()) return;
  if (passed > 0)
    physics_->world.stepSimulation(static_cast<float>(passed), most_steps_a_frame, tick_seconds);

  for (std::size_t model = 0; model < shapes_.size(); ++model) {
    const auto shape = static_cast<Shape>(model);
    auto piece =
        list.add_pieces(shapes_[model], std::ranges::count(fragments, shape, &Fragment::shape)).begin();
    for (const Fragment& fragment : fragments) {
      if (fragment.shape != shape) continue;
      const btVector3& at = fragment.solid->place().getOrigin();
      const btQuaternion turn = fragment.solid->place().getRotation();
      const float left = min(static_cast<float>((fragment.born + lifetime - time) / fade_seconds), 1);
      // The dead are duller than the living, so that they do not confuse the fight.
      *piece++ = {{at.x(), at.y(), at.z()},
                  {turn.w(), turn.x(), turn.y(), turn.z()},
                  fragment.size * left,
                  lerp(fragment.color, Color::hex(0x80745a),
                       min(static_cast<float>(time - fragment.born) / 2, 0.55F))};
    }
  }
}

void Debris::clear() { physics_->fragments.clear(); }

}  // namespace forest
