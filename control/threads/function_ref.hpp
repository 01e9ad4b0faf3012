// A reference to a lambda, for a parameter. It compiles several times faster than std::function.
#pragma once

namespace pumice {

template <class Result, class... Parameters>
class FunctionRef {
 public:
  template <class Body>
  FunctionRef(const Body& body)
      : body_(&body), call_([](const void* erased, Parameters... values) -> Result {
          return (*static_cast<const Body*>(erased))(values...);
        }) {}

  Result operator()(Parameters... values) const { return call_(body_, values...); }

 private:
  const void* body_;
  Result (*call_)(const void*, Parameters...);
};

}  // namespace pumice
