#pragma once

#include <vector>

#include "search/strategies.hpp"

namespace motus {

/// `Engine::advise`. Here `request.top` may be 0, for the candidates alone.
Advice advice_after(const Lexicon& lexicon, ClassKey key, const std::vector<Row>& rows,
                    const AdviceRequest& request,
                    const std::shared_ptr<const ClassWords>& words = {});

}  // namespace motus
