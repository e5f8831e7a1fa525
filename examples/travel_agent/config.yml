recipe: default.v1
assistant_id: travel_agent
language: en

# Reads the frame settings in domain.yml, and adds the slots, actions and rules that they need.
importers:
  - name: frames.rasa.importer.FramesImporter

# Trains in a few minutes. Regexes and lookup tables find most entities; the CRF adds
# misspelt and unknown names, and the role `not`.
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
    case_sensitive: false
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 4
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: RegexEntityExtractor
  - name: CRFEntityExtractor
    L1_c: 0.01
    features:
      - [low]
      - [low, pattern]
      - [bias, low, prefix5, prefix2, suffix3, digit, pattern]
      - [low, pattern]
      - [pattern]
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.25
    ambiguity_threshold: 0

policies:
  - name: RulePolicy
