from voevoda.core.schema import Model, adapter_of


def test_an_adapter_is_built_before_threads_can_share_it():
    class Fresh(Model):
        number: int

    assert adapter_of(Fresh).pydantic_complete
